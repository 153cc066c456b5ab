# Bash completion for sandbox-editor. The subcommands and options are read from --help.
# shellcheck shell=bash

_sandbox_editor() {
    local program=${1/#\~\//$HOME/} current=$2 previous=$3
    local help subcommands words='' files='gltf|glb|obj|stl|ply|fbx'
    COMPREPLY=()

    # Bash splits --option=value at the sign.
    [[ $current == = ]] && current=''
    [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}

    help=$("$program" --help 2>/dev/null)
    subcommands=$(sed -nE 's/^  ([a-z][a-z-]*)  .*/\1/p' <<<"$help")
    if ((COMP_CWORD == 1)); then
        words=$subcommands
    elif grep -qxF -- "${COMP_WORDS[1]}" <<<"$subcommands"; then
        help=$("$program" "${COMP_WORDS[1]}" --help 2>/dev/null)
    fi

    # What --help calls the previous option's value, if it takes one.
    local line value='' option='^  ((-[a-z]), )?(--[a-z-]+)( <([^>]+)>)?' options=''
    while IFS= read -r line; do
        [[ $line =~ $option ]] || continue
        options+=" ${BASH_REMATCH[3]}"
        [[ $previous == "${BASH_REMATCH[2]}" || $previous == "${BASH_REMATCH[3]}" ]] && value=${BASH_REMATCH[5]}
    done <<<"$help"

    case $previous:$value in
    *:) [[ $current == -* ]] && words=$options files='' ;;
    --mode:*) words='flight walk move grab' files='' ;;
    --backend:*) words='opengl vulkan' files='' ;;
    *:PROP) ;;
    *:OUT) files='gltf|glb' ;;
    *:*.*) files=${value##*.} ;;
    *) files='' ;;
    esac

    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
    [[ $files ]] || return 0
    compopt -o filenames -o plusdirs 2>/dev/null
    while IFS= read -r line; do
        [[ ${line,,} =~ \.($files)$ ]] && COMPREPLY+=("$line")
    done < <(compgen -f -- "$current")
    return 0
}

complete -F _sandbox_editor sandbox-editor
