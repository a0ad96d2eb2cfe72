ARG BASE=debian:bookworm-slim

FROM ${BASE} AS build
RUN apt-get update && apt-get install -y --no-install-recommends make
WORKDIR /src
COPY . .
RUN make && strip build/caravan

FROM ${BASE}
RUN apt-get update \
    && apt-get install -y --no-install-recommends libmicrohttpd12 libjansson4 libglpk40 \
    && rm -rf /var/lib/apt/lists/*
COPY --from=build /src/build/caravan /usr/local/bin/caravan
USER 10001:10001
ENV CARAVAN_HOST=0.0.0.0
EXPOSE 8080
ENTRYPOINT ["caravan"]
CMD ["serve"]
