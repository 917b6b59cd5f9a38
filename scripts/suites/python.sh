# shellcheck shell=bash
# the Python package: mypy, its tests on the wheel, and an install from git

# own_python NAME: prints the interpreter of a new environment, which sees the shared one's packages.
own_python() {
  "$environments/python/bin/python" -m venv --without-pip --system-site-packages "$scratch/$1"
  echo "$scratch/$1/bin/python"
}

suite_python() {
  need locales
  package wheel
  unset PYTHONPATH TILEWRIGHT TILEWRIGHT_LIBRARY
  local tests=(-m pytest -q -p no:cacheprovider) from_wheel from_git url
  "$environments/python/bin/mypy" --no-error-summary --untyped-calls-exclude distributed \
    bindings/python/tilewright

  from_wheel=$(own_python wheel)
  quietly "$from_wheel" -m pip install --no-index "$dist"/tilewright-*.whl
  "$from_wheel" "${tests[@]}" bindings/python/tests

  from_git=$(own_python git)
  url=$(snapshot)
  python_pip --python "$from_git" install "git+$url"
  "$from_git" "${tests[@]}" bindings/python/tests/test_installed.py
}
