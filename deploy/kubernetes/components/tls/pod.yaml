apiVersion: apps/v1
kind: Deployment
metadata:
  name: any
spec:
  template:
    spec:
      containers:
        - name: evaluator
          env:
            - {name: EVALUATOR_TLS__CERT_FILE, value: /etc/tls/tls.crt}
            - {name: EVALUATOR_TLS__KEY_FILE, value: /etc/tls/tls.key}
          startupProbe:
            httpGet: {scheme: HTTPS}
          livenessProbe:
            httpGet: {scheme: HTTPS}
          readinessProbe:
            httpGet: {scheme: HTTPS}
          volumeMounts:
            - {name: tls, mountPath: /etc/tls, readOnly: true}
      volumes:
        - name: tls
          secret:
            secretName: evaluator-tls
