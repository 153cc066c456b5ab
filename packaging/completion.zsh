#compdef sandbox-editor
# Zsh completion for sandbox-editor. The subcommands and options are read from --help.

local models='_files -g "*.(#i)(gltf|glb|obj|stl|ply|fbx)(-.)"'
local line name value action text MATCH MBEGIN MEND
local -a lines subcommands specs match mbegin mend

lines=(${(f)"$(_call_program commands $words[1] --help 2>/dev/null)"})
for line in $lines; do
    [[ $line =~ '^  ([a-z][a-z-]*)  +(.*)' ]] && subcommands+=("$match[1]:$match[2]")
done

if ((CURRENT == 2)) && [[ $PREFIX != -* ]]; then
    _alternative 'commands:subcommand:{_describe subcommand subcommands}' "files:scene:$models"
    return
elif ((CURRENT > 2 && ${subcommands[(I)${(b)words[2]}:*]})); then
    lines=(${(f)"$(_call_program options $words[1] $words[2] --help 2>/dev/null)"})
    shift words
    ((CURRENT--))
fi

# A long description goes on in lines that are indented further.
for line in ${(f)${(F)lines}//$'\n'   ##/ }; do
    [[ $line =~ '^  (-[a-z], )?(--[a-z-]+)( <[^>]+>)? +(.*)' ]] || continue
    name=$match[2] value=${match[3]//[ <>]} text=${match[4]//(#m)[][:]/\\$MATCH}
    case $name:$value in
    --mode:*) action='(flight walk move grab)' ;;
    --backend:*) action='(opengl vulkan)' ;;
    *:PROP) action=$models ;;
    *:OUT) action='_files -g "*.(gltf|glb)(-.)"' ;;
    *:*.*) action="_files -g \"*.${value:e}(-.)\"" ;;
    *) action=' ' ;;
    esac
    for name in ${match[1]%, } $name${value:+=}; do
        specs+=("*${name}[$text]${value:+:${value//:/\\:}:$action}")
    done
done

_arguments -S $specs "1:scene:$models"
