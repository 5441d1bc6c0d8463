// Command generate writes the dashboards' JSON into the folder that it is given.
package main

import (
	"log"
	"os"
	"path/filepath"

	"kube-condition-exporter/dashboards"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: generate FOLDER")
	}
	files, err := dashboards.Files()
	if err != nil {
		log.Fatal(err)
	}
	for name, text := range files {
		if err := os.WriteFile(filepath.Join(os.Args[1], name), text, 0o644); err != nil {
			log.Fatal(err)
		}
	}
}
