# shellcheck shell=bash
# Sourced by the other scripts. Each function installs what is missing, and does nothing when nothing is.

tools="${STACKWELL_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/stackwell/tools}"
# shellcheck disable=SC2034
target="${CARGO_TARGET_DIR:-$PWD/target}"
PATH="$PATH:$HOME/.cargo/bin"
PATH="$tools/bin:$tools/conda/bin:$tools/actionlint/bin:$PATH"

has() { command -v "$1" >/dev/null; }

as_root() { if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi; }

# Takes one list of packages each for apt, dnf and pacman.
# shellcheck disable=SC2086
install_packages() {
  if has apt-get; then
    echo "Installing $1"
    as_root apt-get update -qq
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq $1
  elif has dnf; then
    as_root dnf install -y $2
  elif has pacman; then
    as_root pacman -S --needed --noconfirm $3
  else
    echo "Please install your system's packages for: $1" >&2
    return 1
  fi
}

has_libraries() {
  local known library
  known=$(PATH="$PATH:/sbin" ldconfig -p)
  for library; do [[ $known == *"$library"* ]] || return 1; done
}

# SQLite and TLS are compiled from C.
need_compiler() {
  has cargo || { echo "Please install Rust 1.95 or later: https://rustup.rs" >&2; return 1; }
  [ "$(uname)" != Linux ] || has cc || install_packages "gcc libc6-dev" gcc gcc
}

# Sound and gamepads link against these. X11 and Wayland are loaded at run time.
need_build_libraries() {
  need_compiler
  [ "$(uname)" = Linux ] || return 0
  { has pkg-config && pkg-config --exists alsa libudev; } ||
    install_packages "pkg-config libasound2-dev libudev-dev" \
      "pkgconf-pkg-config alsa-lib-devel systemd-devel" "pkgconf alsa-lib systemd-libs"
}

need_window_libraries() {
  [ "$(uname)" = Linux ] || return 0
  { has_libraries libxkbcommon-x11.so libXcursor.so libXi.so libX11-xcb.so libvulkan.so &&
    compgen -G "/usr/share/vulkan/icd.d/*.json" >/dev/null; } ||
    install_packages "libxkbcommon-x11-0 libxcursor1 libxi6 libx11-xcb1 libvulkan1 mesa-vulkan-drivers" \
      "libxkbcommon-x11 libXcursor libXi libX11-xcb vulkan-loader mesa-vulkan-drivers" \
      "libxkbcommon-x11 libxcursor libxi vulkan-icd-loader vulkan-swrast"
}

need_rust_target() {
  [ -d "$(rustc --print target-libdir --target "$1")" ] || rustup target add "$1"
}

need_web_tools() {
  need_rust_target wasm32-unknown-unknown
  if ! has trunk && has micromamba; then
    micromamba create -y -q -p "$tools/conda" -c conda-forge trunk binaryen || true
  fi
  has trunk || cargo install trunk --version '^0.21' --locked --debug --root "$tools" ||
    cargo install trunk --version '^0.21' --debug --root "$tools"
  local wanted
  wanted=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
  [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $wanted" ] ||
    cargo install wasm-bindgen-cli --version "$wanted" --bin wasm-bindgen --debug --root "$tools"
}

need_end_to_end_tools() {
  { has Xvfb && has xdotool && has import && has chromium && has openssl; } ||
    install_packages "xvfb xdotool imagemagick chromium openssl" \
      "xorg-x11-server-Xvfb xdotool ImageMagick chromium openssl" "xorg-server-xvfb xdotool imagemagick chromium openssl"
  has npm || install_packages "nodejs npm" "nodejs npm" "nodejs npm"
  [ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --no-audit --no-fund
}

# WebKit's own small browser, which is on no system's PATH.
mini_browser() {
  compgen -G "/usr/lib/*/webkit2gtk-4.1/MiniBrowser" || compgen -G "/usr/lib*/webkit2gtk-4.1/MiniBrowser"
}

need_other_browsers_and_wayland() {
  { { has firefox-esr || has firefox; } && mini_browser >/dev/null && has weston; } ||
    install_packages "--no-install-recommends firefox-esr webkit2gtk-driver weston" \
      "firefox webkit2gtk4.1 weston" "firefox webkit2gtk-4.1 weston"
}

need_screen_reader_tools() {
  { has dbus-daemon && /usr/bin/python3 -c "import pyatspi" 2>/dev/null; } ||
    install_packages "--no-install-recommends at-spi2-core python3-pyatspi dbus-daemon" \
      "at-spi2-core python3-pyatspi dbus-daemon" "at-spi2-core python-atspi dbus"
}

# Also makes cargo run what it builds for Windows under Wine, in a prefix that is kept with the other tools.
need_wine() {
  need_rust_target x86_64-pc-windows-gnu
  { has wine && has x86_64-w64-mingw32-gcc; } ||
    install_packages "--no-install-recommends wine wine64 gcc-mingw-w64-x86-64-win32" \
      "wine mingw64-gcc mingw64-winpthreads-static" "wine mingw-w64-gcc"
  # Wine needs the page at 0x7ffe0000. With random addresses, Linux puts the heap there in about one start in a few
  # thousand, and that process then fails with "failed to map the shared user data".
  export CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUNNER="setarch --addr-no-randomize wine"
  export WINEPREFIX="$tools/wine" WINEDEBUG=-all
  # Or Wine would offer to download Mono and Gecko, and add itself to the desktop's menus.
  export WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe="
  local library="$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll"
  if [ ! -f "$library" ]; then
    mkdir -p "$WINEPREFIX"
    env -u DISPLAY -u WAYLAND_DISPLAY wineboot --init
    wineserver --wait
    [ -f "$library" ] || x86_64-w64-mingw32-gcc -shared -o "$library" scripts/bcryptprimitives.c -ladvapi32
  fi
}

need_postgres() {
  has initdb || compgen -G "/usr/lib/postgresql/*/bin/initdb" >/dev/null ||
    install_packages "--no-install-recommends postgresql" postgresql-server postgresql
}

need_script_linters() {
  [ -x "$tools/python/bin/mypy" ] || {
    python3 -m venv "$tools/python"
    "$tools/python/bin/pip" install -q ruff mypy fonttools
  }
  has shellcheck || install_packages shellcheck ShellCheck shellcheck
}

need_workflow_linter() {
  has actionlint || ! has micromamba || micromamba create -y -q -p "$tools/actionlint" -c conda-forge actionlint
  has actionlint || { echo "Please install actionlint: https://github.com/rhysd/actionlint" >&2; return 1; }
}

need_packaging_tools() {
  { has dpkg-shlibdeps && has zip && has unzip && has python3; } ||
    install_packages "dpkg-dev zip unzip python3" "dpkg-dev zip unzip python3" "dpkg zip unzip python"
}
