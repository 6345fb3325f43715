apiVersion: v1
kind: Service
metadata:
  name: evaluator
  labels:
    app.kubernetes.io/name: evaluator
spec:
  selector:
    app.kubernetes.io/name: evaluator
    app.kubernetes.io/component: ingest
  ports:
    - {name: http, port: 4318, targetPort: http}
    - {name: grpc, port: 4317, targetPort: grpc}
