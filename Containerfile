# The server as a container: see docs/hosting.md. It builds for the machine's own processor, x86 or Arm.

# The Debian package names the libraries that the program needs, so no list is kept here.
FROM debian:13 AS build
WORKDIR /divvy
COPY tools/packages tools/packages.txt tools/
RUN sh tools/packages build web deb
COPY . .
# A checkout that passed through Windows or a zip file may have lost its scripts' permissions.
RUN chmod -R a+rX . && chmod 755 tools/* web/*.py deploy/divvy-health \
    && npm_config_omit=dev make deb \
    && mv build/divvy_*.deb divvy.deb

FROM debian:13
COPY --from=build /divvy/divvy.deb /tmp/
COPY --from=build /divvy/deploy/divvy-health /usr/local/bin/
RUN apt-get -qq update \
    && DEBIAN_FRONTEND=noninteractive apt-get -qq install -y --no-install-recommends /tmp/divvy.deb \
    && apt-get clean && rm -rf /tmp/divvy.deb /var/lib/apt/lists/* \
    && useradd --uid 3488 --user-group --home-dir /tmp --no-create-home divvy \
    && install -d -o divvy -g divvy -m 700 /var/lib/divvy

# With this XDG_DATA_HOME every command finds the data, with no --data.
ENV DIVVY_IN_CONTAINER=1 XDG_DATA_HOME=/var/lib
USER 3488:3488
WORKDIR /var/lib/divvy
VOLUME /var/lib/divvy
EXPOSE 3488
HEALTHCHECK --interval=10s --timeout=5s CMD ["divvy-health"]
ENTRYPOINT ["divvy"]
CMD ["serve"]
