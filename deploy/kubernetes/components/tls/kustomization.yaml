# Serves HTTP and gRPC over TLS. Needs a Secret named "evaluator-tls" with the keys tls.crt, tls.key and ca.crt,
# for the name "evaluator" and any other that clients use. List this component after monitoring.
# An OpenShift route then uses passthrough, so the certificate must also name the route's host.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component

patches:
  - path: pod.yaml
    target:
      kind: Deployment
      labelSelector: app.kubernetes.io/name=evaluator
  - target: {kind: PodMonitor, name: evaluator}
    patch: |
      - {op: add, path: /spec/podMetricsEndpoints/0/scheme, value: https}
      - op: add
        path: /spec/podMetricsEndpoints/0/tlsConfig
        value:
          serverName: evaluator
          ca:
            secret: {name: evaluator-tls, key: ca.crt}
  - target: {kind: Route, name: evaluator}
    patch: |
      - {op: replace, path: /spec/tls/termination, value: passthrough}
