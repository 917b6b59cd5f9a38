# shellcheck shell=bash
# Suites and packages are jobs. The job NAME is a file, scripts/KINDs/NAME.sh, whose second line says
# what it is and which defines the function KIND_NAME. That runs in the root of the checkout, in a
# shell of its own with `set -e`, and with an empty folder outside the checkout in $scratch.
# shellcheck source=scripts/common.sh
source "$(dirname "$(realpath "${BASH_SOURCE[0]}")")/common.sh"

dist=$root/dist

for file in "$root"/scripts/{packages,suites}/*.sh; do
  # shellcheck source=/dev/null
  [[ ! -f $file ]] || source "$file"
done

job_names() {
  basename -s .sh "$root/scripts/$1s"/*.sh
}

describe_jobs() {
  local name
  for name in $(job_names "$1"); do
    printf '  %-11s %s\n' "$name" "$(sed -n '2s/^# //p' "$root/scripts/$1s/$name.sh")"
  done
}

# Makes the folder in which jobs note what they have done, for as long as this shell lasts.
keep_records() {
  records=$(mktemp -d)
  trap 'rm -rf "$records"' EXIT
}

# run_job KIND NAME
run_job() (
  set -e
  cd "$root"
  scratch=$(mktemp -d)
  trap 'rm -rf "$scratch"' EXIT
  "$1_$2"
)

package_once() {
  [[ ! -f $records/$1.built ]] || return 0
  run_job package "$1"
  local status=$?
  ((status == 0)) && touch "$records/$1.built"
  return $status
}

# package NAME: builds a package into dist/, for a suite or for another package, once in a run.
package() {
  mkdir -p "$dist"
  alone "package-$1" package_once "$1"
}

# Prints how long the shell's finished children kept a processor busy. Give it `times`' output.
processor_seconds() {
  awk -F '[ms ]+' 'NR == 2 { printf "%d", 60 * ($1 + $3) + $2 + $4 }' "$1"
}

# record_job KIND NAME: runs a job, and leaves its verdict in $records/NAME.
record_job() (
  local started=$SECONDS status
  # Inside a condition bash would ignore `set -e`, and a job would go on past a failed step.
  set +e
  if [[ $1 == package ]]; then package "$2"; else run_job "$1" "$2"; fi
  status=$?
  times >"$records/$2.times"
  local took
  took="in $((SECONDS - started)) s, with $(processor_seconds "$records/$2.times") s of CPU"
  if ((status == 0)); then
    echo "passed $took"
  elif ((status == left_out)) && [[ -z ${skip_nothing:-} ]]; then
    echo "left out: it needs micromamba, as said above"
  else
    echo "FAILED $took"
  fi >"$records/$2"
)

# take_jobs KIND NAME...: runs each job that no other lane has taken, and prints its output whole.
take_jobs() {
  local name
  for name in "${@:2}"; do
    mkdir "$records/$name.taken" 2>/dev/null || continue
    alone output echo "-- $name has started"
    echo "== $name" >"$records/$name.log"
    record_job "$1" "$name" </dev/null >>"$records/$name.log" 2>&1
    alone output cat "$records/$name.log"
  done
}

# summarise KIND NAME...: fails if a job did.
summarise() {
  local name verdict passed=0 failed=0 skipped=0
  echo
  for name in "${@:2}"; do
    verdict=$(cat "$records/$name") || verdict=FAILED
    printf '%-11s %s\n' "$name" "$verdict"
    case $verdict in
      passed*) passed=$((passed + 1)) ;;
      left*) skipped=$((skipped + 1)) ;;
      *) failed=$((failed + 1)) ;;
    esac
  done
  echo "$1s: $passed passed, $failed failed, $skipped left out"
  ((failed == 0))
}

# run_jobs KIND NAME...: goes on past a job that fails, and ends with a summary. With $skip_nothing
# set, a job that is left out fails. Several run at once, so that one which waits for a download or
# has a single thread leaves no processor idle.
run_jobs() {
  keep_records
  if (($# == 2)); then
    echo "== $2"
    record_job "$@"
  else
    local lane
    for ((lane = 0; lane < ${TILEWRIGHT_JOBS:-2}; ++lane)); do
      # A command in the background would ignore Ctrl-C.
      (
        trap - INT
        take_jobs "$@"
      ) &
    done
    wait
  fi
  summarise "$@"
}
