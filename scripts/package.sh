#!/bin/sh
# Builds every release file into dist/, each with the notices of what is in it. It works
# on a copy of the tree, because "fyne package" rewrites FyneApp.toml.
set -eu

dist=$PWD/dist
version=$(sed -n 's/^Version = "\(.*\)"/\1/p' FyneApp.toml)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
rm -rf "$dist"
mkdir -p "$dist" "$work/gridlock"
tar -c --exclude=./.git --exclude=./dist --exclude=./bin --exclude=./export/page/node_modules . | tar -x -C "$work/gridlock"
go build -o "$work/notices" ./internal/notices

# pack NAME GOOS CGO_ENABLED puts the folder NAME in an archive, with its notices.
pack() {
	"$work/notices" "$2" "$3" >"$work/$1/NOTICES.txt"
	if [ "$2" = windows ]; then
		(cd "$work" && zip -qr "$dist/$1.zip" "$1")
	else
		tar -caf "$dist/$1.tar.xz" -C "$work" "$1"
	fi
}

for target in linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64; do
	echo "==> Command line for $target"
	os=${target%/*} arch=${target#*/}
	name=gridlock-cli-$version-$os-$arch
	CGO_ENABLED=0 GOOS=$os GOARCH=$arch go build -trimpath -ldflags='-s -w' -o "$work/$name/" .
	pack "$name" "$os" 0
done

echo "==> Building the fyne tool"
GOBIN=$work go install fyne.io/tools/cmd/fyne@v1.7.4
cd "$work/gridlock"
cp FyneApp.toml "$work/FyneApp.toml"

echo "==> Desktop package for Linux"
"$work/fyne" package --os linux --release
name=gridlock-$version-linux-$(go env GOARCH)
mkdir "$work/$name"
tar -xf ./*.tar.xz --strip-components=1 -C "$work/$name"
cp scripts/linux/* "$work/$name"
pack "$name" linux 1

echo "==> Window for Windows"
cp "$work/FyneApp.toml" .
# clang compiles, for speed, and only gcc knows where its libraries are. "fyne
# package" links twice and drops -extld the second time, so CC has to choose.
cat >"$work/windows-cc" <<'SCRIPT'
#!/bin/sh
case " $* " in
*" -c "* | *" -E "*) exec clang --target=x86_64-w64-mingw32 "$@" ;;
*) exec x86_64-w64-mingw32-gcc "$@" ;;
esac
SCRIPT
chmod +x "$work/windows-cc"
PATH=$work:$PATH GOARCH=amd64 CGO_ENABLED=1 CC=windows-cc "$work/fyne" package --os windows --release
name=gridlock-$version-windows-amd64
mkdir "$work/$name"
mv ./*.exe "$work/$name/Gridlock.exe"
pack "$name" windows 1

ls "$dist"
