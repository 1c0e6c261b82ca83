# A StatefulSet, so that each replica keeps the plans that it built.
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: glyphspot
spec:
  serviceName: glyphspot
  podManagementPolicy: Parallel
  selector:
    matchLabels: { app: glyphspot }
  template:
    metadata:
      labels: { app: glyphspot }
      annotations: { prometheus.io/scrape: "true", prometheus.io/port: "8002" }
    spec:
      automountServiceAccountToken: false
      terminationGracePeriodSeconds: 340 # the server exits as soon as it has drained
      securityContext: { runAsNonRoot: true, runAsUser: 10001, fsGroup: 10001 }
      containers:
        - name: glyphspot
          image: registry.example.com/glyphspot:0.4.0 # set your registry: a bare name would be pulled from Docker Hub
          ports:
            - { name: http, containerPort: 8000 }
            - { name: grpc, containerPort: 8001 }
            - { name: metrics, containerPort: 8002 }
          resources:
            limits: { nvidia.com/gpu: 1, cpu: 8, memory: 16Gi }
          securityContext:
            allowPrivilegeEscalation: false
            capabilities: { drop: [ALL] }
          # From inside the pod, as with TLS the HTTP port stays on loopback. The first start builds the plans.
          startupProbe:
            exec: &ready
              command: [curl, --fail, --silent, "http://127.0.0.1:8000/v2/models/glyphspot/ready"]
            periodSeconds: 5
            timeoutSeconds: 5
            failureThreshold: 360
          readinessProbe:
            exec: *ready
            periodSeconds: 5
            timeoutSeconds: 5
          livenessProbe:
            exec:
              command: [curl, --fail, --silent, "http://127.0.0.1:8000/v2/health/live"]
            timeoutSeconds: 5
            failureThreshold: 6
          volumeMounts:
            - { name: engines, mountPath: /cache }
            - { name: shared-memory, mountPath: /dev/shm }
      volumes:
        - name: shared-memory
          emptyDir: { medium: Memory, sizeLimit: 4Gi }
  volumeClaimTemplates:
    - metadata: { name: engines }
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: { storage: 2Gi }
---
# Headless: its DNS name resolves to every ready replica, and gRPC clients balance their calls over them.
apiVersion: v1
kind: Service
metadata:
  name: glyphspot
spec:
  clusterIP: None
  selector: { app: glyphspot }
  ports:
    - { name: grpc, port: 8001, targetPort: grpc }
    - { name: metrics, port: 8002, targetPort: metrics }
