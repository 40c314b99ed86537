BUILD_PACKAGES = ca-certificates clang pkg-config libgtk-3-dev libxxf86vm-dev libgl-dev libgl1-mesa-dri
TEST_PACKAGES = xvfb xauth xdotool openbox python3 nodejs g++ default-jdk-headless poppler-utils chromium shared-mime-info desktop-file-utils libglib2.0-bin
LINT_PACKAGES = mypy flake8 cppcheck shellcheck
RELEASE_PACKAGES = gcc-mingw-w64-x86-64-win32 zip xz-utils
PLATFORM_PACKAGES = wine wine64 qemu-user binutils gcc-mingw-w64-x86-64-win32 xvfb openbox firefox-esr webkit2gtk-driver

# gcc takes eight times as long over the OpenGL bindings. The shell looks for
# clang, not make, because it may be installed only as make runs.
WITH_CC = CC=$$(command -v clang >/dev/null && echo clang || echo cc)

# The packages that start goroutines, which are tested with the race detector.
CONCURRENT = ./editor ./internal/cli ./generator ./editor/internal/state ./internal/judging/judge ./internal/judging/grade ./internal/judging/stress

# These take long under the race detector, and start no goroutines that the others do not.
UNRACED = TestScripts/testset|TestScripts/generate|TestLevelsNearEachOtherInAPacedGameDoNotOverlap|TestResultsMeetTheRequest|TestSeedsGiveTheirPinnedPuzzlesWithAnyJobs

# The race detector would spend a third of the editor's time in the library that shapes text.
UNWATCHED = -gcflags='github.com/go-text/...=-race=false'

# These start first, so that none is left running alone at the end.
SLOWEST = ./export ./test ./internal/judging/testset ./editor ./internal/cli

# One package more than there are processors, since some wait for a browser or a window.
AT_ONCE = $$(($$(getconf _NPROCESSORS_ONLN) + 1))

APIDIFF = golang.org/x/exp/cmd/apidiff@v0.0.0-20261121134650-e1094eeca1b5

.PHONY: run build quick test test-all test-races lint lint-go lint-others api bench platforms package

run: build
	@echo "==> Opening the window"
	@bin/gridlock

build:
	@scripts/need.sh $(BUILD_PACKAGES)
	@echo "==> Building bin/gridlock (about two minutes the first time)"
	@$(WITH_CC) go build -o bin/gridlock .

lint:
	@scripts/need.sh $(BUILD_PACKAGES) $(LINT_PACKAGES)
	@$(MAKE) --no-print-directory -j2 lint-go lint-others

lint-go:
	@echo "==> gofmt"
	@unformatted=$$(gofmt -l $$(go list -f '{{.Dir}}/*.go' ./...)) && [ -z "$$unformatted" ] || { echo "Run gofmt -w on: $$unformatted"; exit 1; }
	@echo "==> go vet"
	@$(WITH_CC) go vet -tags platforms ./...
	@CGO_ENABLED=0 GOOS=windows go vet . ./internal/judging/process ./internal/base/safefile
	@CGO_ENABLED=0 GOOS=darwin go vet . ./internal/judging/process ./internal/base/safefile
	@echo "==> staticcheck"
	@$(WITH_CC) go run honnef.co/go/tools/cmd/staticcheck@v0.8.2 -tags platforms ./...

lint-others:
	@echo "==> mypy, flake8, cppcheck and shellcheck"
	@mypy --strict --python-version 3.7 --cache-dir=/dev/null export/gradescope internal/judging/stress/testdata
	@flake8 --max-line-length 160 export/gradescope internal/judging/stress/testdata
	@for game in lunar rush; do \
		cppcheck --quiet --error-exitcode=1 --enable=warning,performance,portability -I export/testdata -I export/cpp/$$game export/cpp/*.cpp || exit 1; \
	done
	@shellcheck export/gradescope/setup.sh export/gradescope/run_autograder
	@echo "==> tsc and eslint"
	@command -v npm >/dev/null || scripts/need.sh nodejs npm
	@cd export/page; [ node_modules -nt package-lock.json ] || npm ci --no-audit --no-fund
	@cd export/page && npm run --silent lint

# apidiff exits with 0 whatever it finds, so its report decides.
api:
	@echo "==> The released API"
	@GOBIN="$$PWD/bin" CGO_ENABLED=0 go install $(APIDIFF)
	@for snapshot in test/testdata/release/api/*.export test/testdata/release/api/*/*.export; do \
		package=$$(basename $$snapshot .export); \
		broken=$$(CGO_ENABLED=0 bin/apidiff -incompatible $$snapshot gridlock/$$package) && \
		[ -z "$$broken" ] || { echo "$$package: $$broken"; exit 1; }; \
	done

quick:
	@scripts/need.sh $(BUILD_PACKAGES) $(TEST_PACKAGES)
	@$(WITH_CC) go test -short -vet=off -p $(AT_ONCE) $(SLOWEST) ./...

test: lint api
	@scripts/need.sh $(TEST_PACKAGES)
	@echo "==> Every test, and beside them the quick tests with the race detector"
	@$(MAKE) --no-print-directory -j2 test-all test-races

# lint has run go vet already.
test-all:
	@$(WITH_CC) go test -count=1 -vet=off -p $(AT_ONCE) -timeout 30m $(SLOWEST) ./...

test-races:
	@$(WITH_CC) go test -count=1 -vet=off -timeout 30m -short -race $(UNWATCHED) -skip '$(UNRACED)' $(CONCURRENT)
	@$(WITH_CC) go test -count=1 -vet=off -race -run SameStream ./internal/judging/testset

bench:
	@scripts/need.sh $(BUILD_PACKAGES)
	@$(WITH_CC) go test -p 1 -run '^$$' -bench . -timeout 2h ./...

platforms:
	@scripts/need.sh $(PLATFORM_PACKAGES)
	@CGO_ENABLED=0 go test -count=1 -tags platforms -run Platform -v ./test

package:
	@scripts/need.sh $(BUILD_PACKAGES) $(RELEASE_PACKAGES)
	@$(WITH_CC) scripts/package.sh
