# The dashboard, the API and OTLP/HTTP, from outside the cluster.
apiVersion: route.openshift.io/v1
kind: Route
metadata:
  name: evaluator
spec:
  to: {kind: Service, name: evaluator}
  port:
    targetPort: http
  tls:
    termination: edge
    insecureEdgeTerminationPolicy: Redirect
