# Makes the Markdown table from rows.txt and the hosts' figures, in files named SIZE.HOST.

function figure(value,    decimals) {
    decimals = (value < 0.1) + (value < 10) + (value < 100)
    return sprintf("%." decimals "f", value)
}

function row(label, size, name, unit,    line, i, value, c) {
    line = "| " label " | " size " |"
    c = found[size, name, "C"]
    for (i = 1; i <= host_count; i++) {
        value = found[size, name, host[i]]
        if (value == "") {
            line = line " |"
        } else if (unit || i == 1 || !c) {
            line = line " " figure(value / (unit ? unit : 1)) " |"
        } else {
            line = line sprintf(value < 10 * c ? " %.2f× |" : " %.0f× |", value / c)
        }
    }
    print line
}

NR == FNR {
    if (!/^#/) {
        rows[++row_count] = $0
    }
    next
}

{
    split(FILENAME, part, ".")
    found[part[1], $1, part[2]] = $2
}

END {
    host_count = split(hosts, host)
    head = "| call | input | C, µs |"
    rule = "|---|---|--:|"
    for (i = 2; i <= host_count; i++) {
        head = head " " (host[i] == "NET" ? ".NET" : host[i]) " |"
        rule = rule "--:|"
    }
    print head "\n" rule
    for (i = 1; i <= row_count; i++) {
        $0 = rows[i]
        row(substr($0, length($1 $2 $3) + 4), $1, $2)
    }
    row("load the binding, ms", "small", "load", 1000)
    row("peak of the whole process, MiB", "small", "memory", 1024)
    row("peak of the whole process, MiB", "large", "memory", 1024)
}
