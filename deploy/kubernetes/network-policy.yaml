# The server has no authentication without TLS, so only its own namespace and labeled ones may call it.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: glyphspot
spec:
  podSelector:
    matchLabels: { app: glyphspot }
  policyTypes: [Ingress]
  ingress:
    - from:
        - podSelector: {}
        - namespaceSelector:
            matchLabels: { glyphspot-client: "true" }
      ports: [{ port: grpc }, { port: http }]
    # For Prometheus, in any namespace.
    - from:
        - namespaceSelector: {}
      ports: [{ port: metrics }]
