# Needs a PostgreSQL database, and a Secret named "evaluator" with the keys auth-token and database-url.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization

resources:
  - ingest.yaml
  - worker.yaml
  - service.yaml

patches:
  - path: pod.yaml
    target:
      kind: Deployment

configMapGenerator:
  - name: evaluator
    envs: [settings.env]
