# Packs a binding and installs it in a folder, as its users would. Sourced with $root set.
pack=$root/examples/ffi/pack
export DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_NOLOGO=1 DOTNET_GENERATE_ASPNET_CERTIFICATE=false
export DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=1 DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1

install_js() {
    local tarball
    tarball=$("$pack" js "$1")
    echo '{ "type": "module" }' >"$1/package.json"
    npm install --prefix "$1" --silent --offline --no-audit --no-fund "$tarball"
}

install_lua() {
    "$pack" lua "$1" >/dev/null
}

install_python() {
    local wheel
    wheel=$("$pack" python "$1")
    python3 -m venv --without-pip "$1"
    python3 -m pip --python "$1/bin/python" install --quiet --no-index "$wheel"
}

# Makes the folder the only package source, and the package cache, of the projects under it.
install_csharp() {
    "$pack" csharp "$1" >/dev/null
    cat >"$1/nuget.config" <<END
<configuration>
  <packageSources><clear /><add key="packed" value="." /></packageSources>
  <config><add key="globalPackagesFolder" value="../nuget-cache" /></config>
</configuration>
END
    # Mono needs one file of mono-devel, which would bring 140 other packages with it.
    if [[ ! -e /usr/lib/mono/4.5/Facades/netstandard.dll ]]; then
        (cd "$1" && apt-get download -qq -o APT::Sandbox::User="$(id -un)" mono-devel &&
            dpkg-deb --fsys-tarfile mono-devel*.deb |
            tar -x --strip-components 6 ./usr/lib/mono/4.5/Facades/netstandard.dll)
    fi
}

build_csharp() {
    local log
    log=$(dotnet build "$1" --configuration Release --verbosity quiet --disable-build-servers) ||
        { echo "$log" && return 1; }
}

# run_mono FOLDER PROGRAM...: Mono does not look in a package's runtimes folder by itself.
run_mono() {
    local native=("$1"/../nuget-cache/gridplay/*/runtimes/*/native)
    MONO_PATH=$1 LD_LIBRARY_PATH=${native[0]} mono "${@:2}"
}
