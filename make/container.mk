# Builds the Containerfile with no container engine, and tries the image. It needs root. A fresh Debian 13 from
# debootstrap stands in for the debian:13 image, so that no image registry is needed.
.PHONY: check-container

CONTAINER = $(CURDIR)/build/container
BUILDAH = buildah --root "$(CONTAINER)/images" --runroot "$(CONTAINER)/run" --storage-driver vfs

build/container/base:
	@tools/packages check-container
	rm -rf "$(CONTAINER)"
	tools/fresh-root trixie "$(CONTAINER)/root"
	$(BUILDAH) from --name base scratch
	$(BUILDAH) add --quiet base "$(CONTAINER)/root" /
	$(BUILDAH) config --env PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin \
		--env NODE_EXTRA_CA_CERTS=/etc/ssl/certs/ca-certificates.crt base
	$(BUILDAH) commit --quiet --rm --format docker base debian:13
	rm -rf "$(CONTAINER)/root"
	@touch $@

# The checks get a network of their own, in which the image has its port and a private address.
check-container: build/container/base node_modules
	@tools/packages test
	$(BUILDAH) build --isolation chroot --pull-never --format docker --tag divvy .
	BUILDAH='$(BUILDAH)' unshare --net --mount node --test --test-reporter=spec tests/packages/container.check.js
