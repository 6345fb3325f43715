apiVersion: apps/v1
kind: Deployment
metadata:
  name: evaluator-ingest
  labels: &labels
    app.kubernetes.io/name: evaluator
    app.kubernetes.io/component: ingest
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
          args: [serve, --role, ingest]
          resources:
            requests: {cpu: 250m, memory: 512Mi}
            limits: {memory: 2Gi}
          lifecycle:
            # Requests keep coming for a moment after a pod is told to stop.
            preStop:
              exec:
                command: [sleep, "5"]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: evaluator-ingest
spec:
  maxUnavailable: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: evaluator
      app.kubernetes.io/component: ingest
