# Push the image to your registry, name it below, then: kubectl apply -f docker/kubernetes.yaml
apiVersion: apps/v1
kind: Deployment
metadata:
  name: caravan
  labels: {app.kubernetes.io/name: caravan}
spec:
  # No replicas field: the autoscaler owns it.
  selector:
    matchLabels: {app.kubernetes.io/name: caravan}
  strategy:
    rollingUpdate: {maxUnavailable: 0, maxSurge: 1}
  template:
    metadata:
      labels: {app.kubernetes.io/name: caravan}
    spec:
      automountServiceAccountToken: false
      # Otherwise the Service below sets CARAVAN_PORT to a tcp:// address, which the server would read as --port.
      enableServiceLinks: false
      # More than the two drain times together.
      terminationGracePeriodSeconds: 45
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        seccompProfile: {type: RuntimeDefault}
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {app.kubernetes.io/name: caravan}
      containers:
        - name: caravan
          image: caravan:2.0.0
          ports:
            - {name: http, containerPort: 8080}
          env:
            # Requests keep coming for a while after SIGTERM, until every proxy has dropped the pod.
            - {name: CARAVAN_DRAIN_DELAY_MS, value: "5000"}
            # The ceiling on time limits, so that no job is cut short.
            - {name: CARAVAN_DRAIN_MS, value: "30000"}
          # Workers, job memory and the cache follow the limits.
          resources:
            requests: {cpu: "1", memory: 2Gi}
            limits: {cpu: "2", memory: 2Gi}
          readinessProbe:
            httpGet: {path: /readyz, port: http}
            periodSeconds: 2
            timeoutSeconds: 2
            failureThreshold: 2
          livenessProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 10
            timeoutSeconds: 3
            failureThreshold: 3
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: tmp, mountPath: /tmp}
      volumes:
        - name: tmp
          emptyDir: {sizeLimit: 256Mi}
---
apiVersion: v1
kind: Service
metadata:
  name: caravan
  labels: {app.kubernetes.io/name: caravan}
spec:
  selector: {app.kubernetes.io/name: caravan}
  ports:
    - {name: http, port: 80, targetPort: http}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: caravan
  labels: {app.kubernetes.io/name: caravan}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: caravan}
  minReplicas: 2
  maxReplicas: 10
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: {type: Utilization, averageUtilization: 80}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: caravan
  labels: {app.kubernetes.io/name: caravan}
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app.kubernetes.io/name: caravan}
