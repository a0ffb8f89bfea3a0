#!/bin/sh
# Double-click to set voice-host up and start it.
cd "$(dirname "$0")/.." || exit 1
PATH=$PATH:/usr/local/bin:/opt/homebrew/bin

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

# The best Python first. A bare python3 may be Apple's stub, which offers to install Xcode.
for python in python3.13 python3.12 python3.11 python3.14 python3; do
    if [ "$(uname)" = Darwin ] && [ "$(command -v $python)" = /usr/bin/python3 ]; then
        continue
    fi
    if $python -c 'import tomllib' 2>/dev/null; then
        $python scripts/start.py "$@" || fail
        exit 0
    fi
done
cat scripts/setup/no_python.txt
fail
