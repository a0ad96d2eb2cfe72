ARG BASE=debian:bookworm-slim

FROM ${BASE} AS build
WORKDIR /src
# The packages come first, so that a change to the source reuses their layer.
COPY .ci/setup .ci/setup
RUN sh .ci/setup build && apt-get install -qq -y --no-install-recommends make
COPY . .
RUN make build/caravan CFLAGS=-O3 && strip build/caravan && sh docker/gather.sh build/caravan /image

FROM scratch
COPY --from=build /image/ /
USER 10001:10001
ENV PATH=/usr/local/bin CARAVAN_HOST=0.0.0.0
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=5s --start-period=5s CMD ["caravan", "health"]
ENTRYPOINT ["caravan"]
CMD ["serve"]
