#!/bin/sh
# Double-click to set voice-host up and start it.
cd "$(dirname "$0")/.." || exit 1
PATH=$PATH:/usr/local/bin:/opt/homebrew/bin:$HOME/.local/bin

fail() {
    printf '\nНажмите Enter, чтобы закрыть. Press Enter to close. '
    read -r _
    exit 1
}

if [ ! -f scripts/start.py ]; then
    echo 'Этот файл должен лежать в папке scripts. Распакуйте весь архив и запустите его оттуда.'
    echo 'This file belongs in the scripts folder. Unpack the whole archive and run it from there.'
    fail
fi

# Sets $chosen to the best Python that passes the test in the arguments.
find_python() {
    from_uv=$(uv python find --no-project --system 3.13 2>/dev/null)
    for chosen in python3.13 python3.12 python3.11 python3.14 python3 "${from_uv:-false}"; do
        # A bare python3 may be Apple's stub, which offers to install Xcode.
        if [ "$(uname)" = Darwin ] && [ "$(command -v "$chosen")" = /usr/bin/python3 ]; then
            continue
        fi
        "$chosen" "$@" 2>/dev/null && return 0
    done
    return 1
}

find_suitable_python() {
    find_python scripts/setup/compatibility.py
}

# With uv, which puts itself and the Python in the user's own folders.
install_python() {
    cat scripts/setup/offer_python.txt
    read -r answer
    case $answer in 1 | y | Y | yes | д | Д | да | Да) ;; *) return 1 ;; esac
    if ! command -v uv >/dev/null; then
        curl -LsSf --connect-timeout 20 --max-time 60 https://astral.sh/uv/install.sh |
            UV_INSTALL_DIR=$HOME/.local/bin UV_NO_MODIFY_PATH=1 sh
    fi
    command -v uv >/dev/null && uv python install 3.13 && find_suitable_python
}

# The last resort is any recent Python: its packages may have been built since this was written.
if find_suitable_python || install_python || find_python -c 'import tomllib'; then
    "$chosen" scripts/start.py "$@" || fail
    exit 0
fi
echo
cat scripts/setup/no_python.txt
fail
