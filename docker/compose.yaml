# Two replicas behind HAProxy, on http://127.0.0.1:8080:
#   docker compose -f docker/compose.yaml up --build
name: caravan

x-confined: &confined
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

x-replica: &replica
  <<: *confined
  build: ..
  tmpfs: ["/tmp:size=256m,mode=1777"]
  # Workers, job memory and the cache follow these limits.
  cpus: 2
  mem_limit: 2g
  environment:
    # Long enough for the balancer to see /readyz fail twice.
    CARAVAN_DRAIN_DELAY_MS: "2000"
    # The ceiling on time limits, so that no job is cut short.
    CARAVAN_DRAIN_MS: "30000"
  stop_grace_period: 40s

services:
  replica-1: *replica
  replica-2: *replica
  balancer:
    <<: *confined
    image: haproxy:2.6-alpine # the series that make test-cluster runs
    depends_on:
      replica-1: {condition: service_healthy}
      replica-2: {condition: service_healthy}
    # Set an API key before opening this to other hosts.
    ports: ["127.0.0.1:8080:8080"]
    volumes: ["./haproxy.cfg:/usr/local/etc/haproxy/haproxy.cfg:ro"]
    environment:
      CARAVAN_REPLICA_1: replica-1:8080
      CARAVAN_REPLICA_2: replica-2:8080
      CARAVAN_DNS: 127.0.0.11:53 # Docker's own
    stop_grace_period: 40s
