package main

import (
	"github.com/alecthomas/kingpin/v2"

	"kube-condition-exporter/alerts"
)

// rulesCommand prints the rule file for a config.
type rulesCommand struct{ *kingpin.CmdClause }

func addRulesCommand(app *kingpin.Application) *rulesCommand {
	return &rulesCommand{app.Command("rules", "Print the Prometheus rule file, keeping the labels that --config.file names.")}
}

func (*rulesCommand) run(common *commonFlags, std streams) error {
	config, err := common.catalog()
	if err != nil {
		return err
	}
	return alerts.WriteRules(std.out, config.LabelNames())
}
