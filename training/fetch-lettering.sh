#!/usr/bin/env bash
# Downloads fonts and word lists into DIR for `glyphspot-train synthesize --lettering DIR`. Installs nothing.
# LIST_DIR (default: lettering/ beside this script) holds the package lists. A package that fails is named and skipped.
# Needs Debian's apt lists, npm, and combine_tessdata and dawg2wordlist from the tesseract-ocr package.
set -euo pipefail
: "${1:?usage: fetch-lettering.sh DIR [LIST_DIR]}"
list_directory=$(realpath -e "${2:-$(dirname "$0")/lettering}")
for program in apt-get dpkg npm combine_tessdata dawg2wordlist; do
  command -v "$program" >/dev/null || { echo "fetch-lettering.sh: $program is not installed" >&2; exit 1; }
done
mkdir -p "$1"/{fonts,icons,special,words}
output_directory=$(realpath "$1")
temporary_directory=$(mktemp -d)
trap 'rm -rf "$temporary_directory"' EXIT

# A distribution serves one version of a package, so outside Debian 12 the pinned one may not exist.
extract_debian_package() {
  local package=$1 version=$2
  if ! apt-get download -qq "$package=$version" 2>/dev/null; then
    apt-get download -qq "$package" 2>/dev/null || return
    echo "$package $version is unavailable; using" ./*.deb >&2
  fi
  dpkg -x ./*.deb .
}

# Copies the regular files among the paths on standard input, and fails if there are none.
copy_files() {
  local paths
  mapfile -t paths
  ((${#paths[@]})) && cp -t "$output_directory/$1" "${paths[@]}"
}

fetch_debian_fonts() {
  extract_debian_package "$1" "$2" &&
    find . -type f -regextype egrep -regex ".*/${4:-.*\.(ttf|otf|ttc)}" | copy_files "$3"
}

# A package has a file for each script, weight and format. Numbered slices and extended subsets repeat those.
list_fontsource_files() {
  find package -name "*[a-z]-[479]00-normal.$1" | grep -Ev -- '-(ext|extra|all|vietnamese|math|symbols|emoji)-[0-9]'
}

fetch_fontsource_fonts() {
  npm pack --loglevel=silent "@fontsource/$1@$2" >/dev/null && tar xzf ./*.tgz &&
    { list_fontsource_files woff || list_fontsource_files woff2; } | copy_files "$3"
}

fetch_word_list() {
  extract_debian_package "$1" "$2" &&
    combine_tessdata -u "$(find . -name '*.traineddata')" model. &>/dev/null &&
    dawg2wordlist model.lstm-{unicharset,word-dawg} words.txt &>/dev/null &&
    mv words.txt "$output_directory/words/$3-${1#tesseract-ocr-}.txt"
}

fetched_count=0 missing_count=0
# Calls the function $1 with the fields of each row of the list $2, in an empty directory.
fetch_rows() {
  local row
  while read -ra row <&3; do
    mkdir "$temporary_directory/package"
    if (cd "$temporary_directory/package" && "$1" "${row[@]}"); then
      fetched_count=$((fetched_count + 1))
    else
      echo "missing: ${row[0]} ${row[1]} ($2)" >&2
      missing_count=$((missing_count + 1))
    fi
    rm -rf "$temporary_directory/package"
  done 3< <(grep -Ev '^(#|$)' "$list_directory/$2")
}

fetch_rows fetch_debian_fonts debian-fonts.txt
fetch_rows fetch_fontsource_fonts fontsource-fonts.txt
fetch_rows fetch_word_list word-lists.txt
echo "$fetched_count packages fetched, $missing_count missing"
((fetched_count > 0))
