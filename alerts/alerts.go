// Package alerts holds the alert rules, their routing and their runbooks.
package alerts

import (
	"embed"
	"io/fs"
)

//go:embed runbooks/*.md
var files embed.FS

// Runbooks returns one Markdown file per alert, named <AlertName>.md.
func Runbooks() fs.FS {
	runbooks, err := fs.Sub(files, "runbooks")
	if err != nil {
		panic(err) // Only a malformed folder name fails, and this one is a constant.
	}
	return runbooks
}
