# What the pods of both roles share.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: any
spec:
  template:
    spec:
      automountServiceAccountToken: false
      # The links to a service named "evaluator" would be variables with the prefix of our settings.
      enableServiceLinks: false
      # Longer than EVALUATOR_GRACE_SECONDS, with time left to close the listeners. Raise both equally.
      terminationGracePeriodSeconds: 45
      # No user, group or fsGroup is named: OpenShift assigns them, and elsewhere the image's apply.
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              app.kubernetes.io/name: evaluator
          matchLabelKeys: [app.kubernetes.io/component]
      containers:
        - name: evaluator
          image: online-rag-evaluator
          envFrom:
            - configMapRef:
                name: evaluator
          ports:
            - name: http
              containerPort: 4318
            - name: grpc
              containerPort: 4317
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
          # The port opens after the migrations, which can take minutes on a large database.
          startupProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 5
            timeoutSeconds: 5
            failureThreshold: 180
          livenessProbe:
            httpGet: {path: /healthz, port: http}
            timeoutSeconds: 5
            failureThreshold: 6
          readinessProbe:
            httpGet: {path: /readyz, port: http}
            timeoutSeconds: 5
          volumeMounts:
            - {name: secrets, mountPath: /etc/secrets, readOnly: true}
            - {name: data, mountPath: /data}
            - {name: tmp, mountPath: /tmp}
      volumes:
        - name: secrets
          secret:
            secretName: evaluator
        # Holds the models, unless the image does.
        - name: data
          emptyDir: {}
        - name: tmp
          emptyDir: {}
