# shellcheck shell=bash
# the C# binding and its components, as a package for Unity

unity_name=com.tilewright.engine-$version

# Unity ignores what has no .meta file in a packed package. Users' scenes name a component by its
# GUID, which comes from its path, so the files in Runtime/Components must never move.
unity_meta() {
  echo "fileFormatVersion: 2"
  echo "guid: $(md5sum <<<"com.tilewright.engine/$1" | cut -c -32)"
  if [[ -d $1 ]]; then
    echo "folderAsset: yes"
  elif [[ $1 == *.so ]]; then
    cat <<END
PluginImporter:
  serializedVersion: 2
  platformData:
  - first:
      Any:
    second:
      enabled: 0
  - first:
      Editor: Editor
    second:
      enabled: 1
      settings:
        CPU: x86_64
        DefaultValueInitialized: true
        OS: Linux
  - first:
      Standalone: Linux64
    second:
      enabled: 1
      settings:
        CPU: x86_64
END
  fi
}

package_unity() {
  build release tilewright_shared
  local tree=$scratch/package asset assets
  install_bundle "$tree/Runtime/Plugins/$(uname -m)"
  cp -r bindings/unity/Runtime "$tree"
  sed "s/\"version\": \".*\"/\"version\": \"$version\"/" bindings/unity/package.json >"$tree/package.json"
  cp LICENSE "$tree/LICENSE.md"
  install -Dm644 docs/reference/unity.md "$tree/Documentation~/index.md"
  cd "$tree" || return
  mapfile -t assets < <(find . -mindepth 1 -name '*~' -prune -o -printf '%P\n')
  for asset in "${assets[@]}"; do unity_meta "$asset" >"$asset.meta"; done
  tar --create --gzip --owner 0 --group 0 --file "$dist/$unity_name.tgz" --directory .. package
}
