# Adds up gcov's summaries of the core's files, and lists those with lines that never ran.
/^File / { file = $2; gsub(/'|\.\//, "", file) }
/^Lines executed:/ && file ~ /^core\// {
    split($2, fields, /[:%]/)
    missed = int($4 * (100 - fields[2]) / 100 + 0.5)
    if (missed) printf "%4d of %4d lines not run in %s\n", missed, $4, file
    lines += $4
    run += $4 - missed
    file = ""
}
END {
    percent = lines ? 100 * run / lines : 0
    printf "%.1f%% of the core's %d lines ran; the minimum is %d%%\n", percent, lines, min_percent
    exit percent < min_percent
}
