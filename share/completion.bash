# Completes jaot and native-image in bash. The options come from --help.

_jaot() {
  local line=${COMP_LINE:0:COMP_POINT} word option choices=
  # Bash breaks words at '=' and ':', and replaces only the last part.
  word=${line##*[[:space:]]}
  local last=${word##*[=:]}
  option=${word%%=*}
  if [[ $word != -* ]]; then
    line=${line%"$word"}
    read -r option <<<"${line% }"
    option=${option##*[[:space:]]}
  fi
  case $option in
  --reflect) choices='auto all declared' ;;
  --emit) [[ $1 == *native-image ]] && choices=build-report || choices='reachable ir llvm' ;;
  --target) choices='x86_64-linux-gnu aarch64-linux-gnu' ;;
  -march) choices='compatibility native x86-64-v2 x86-64-v3 x86-64-v4 armv8-a armv8.1-a' ;;
  esac
  if [[ $word == -* && $word != *=* ]]; then
    choices=$("$1" --help | grep -oE '[ (]--?[a-z][a-z-]*|-O[0-9a-z]' | tr -d ' (' | sort -u)
  fi
  # With no choices, bash offers files.
  mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$last")
}

complete -o default -F _jaot jaot native-image
