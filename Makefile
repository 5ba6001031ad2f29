# Each target installs what it lacks, and says so first.

IMAGE ?= examples/photo.jpg
PREFIX ?= /usr/local
LANGUAGES := c csharp java python ruby

.PHONY: build demo check test test-platforms lint soak bench generate package install gpu-bundle

build:
	cargo build --release

demo:
	@scripts/demo "$$IMAGE"

check:
	@scripts/check "$$FAMILY"

test:
	scripts/test-all $(LANGUAGES)

lint:
	scripts/lint-rust
	set -e; for language in $(LANGUAGES); do scripts/lint-$$language; done

soak:
	scripts/soak

bench:
	bash -c '. scripts/need.sh && need_packages opencv-data' scripts/need.sh
	cargo bench --bench speed

generate:
	scripts/generate

package:
	scripts/build-platforms $(PLATFORMS)
	set -e; for language in $(LANGUAGES); do NATIVES=target/platforms scripts/package-$$language; done

test-platforms: package
	scripts/test-old-linux
	scripts/test-arm
	scripts/test-windows

install:
	scripts/package-c --install "$$PREFIX"

gpu-bundle:
	scripts/gpu-bundle

export FAMILY IMAGE PREFIX
