# Sourced by the checks that install: moves to an empty folder, $work, with uv on PATH.
checkout=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
unset ISOLINE_BUILD
if ! command -v uv >/dev/null; then
  python3 -m pip install -q --target tools uv
  PATH=$work/tools/bin:$PATH
fi
