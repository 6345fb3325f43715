# For the Prometheus Operator, and for OpenShift's monitoring of user workloads.
# It adds a PodMonitor and the alert rules. Give them the labels that your Prometheus selects.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component

resources:
  - pod-monitor.yaml
  - rules.yaml
