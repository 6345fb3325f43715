apiVersion: apps/v1
kind: Deployment
metadata:
  name: evaluator-worker
  labels: &labels
    app.kubernetes.io/name: evaluator
    app.kubernetes.io/component: worker
spec:
  replicas: 2
  selector:
    matchLabels: *labels
  template:
    metadata:
      labels: *labels
    spec:
      containers:
        - name: evaluator
          args: [serve, --role, worker]
          # The local judge takes one trace at a time for each core of the limit.
          resources:
            requests: {cpu: "2", memory: 2Gi}
            limits: {cpu: "2", memory: 4Gi}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: evaluator-worker
spec:
  maxUnavailable: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: evaluator
      app.kubernetes.io/component: worker
