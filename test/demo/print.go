package main

import (
	"context"
	"fmt"
	"io"
	"strings"
	"time"
	"unicode"

	"kube-condition-exporter/test/monitoring"
)

// printNotifications prints each one as it arrives, until ctx ends.
func printNotifications(ctx context.Context, out io.Writer, alertmanager *monitoring.Alertmanager) error {
	for printed := 0; ; {
		select {
		case <-ctx.Done():
			return context.Cause(ctx)
		case <-time.After(200 * time.Millisecond):
		}
		for _, notification := range alertmanager.Notifications()[printed:] {
			if _, err := io.WriteString(out, format(notification, time.Now())); err != nil {
				return err
			}
			printed++
		}
	}
}

// format indents all but the first line, so no message can pass for another notification.
func format(n monitoring.Notification, arrived time.Time) string {
	text := fmt.Sprintf("%s %s  %s\n%s", arrived.UTC().Format("15:04:05 UTC"), strings.ToUpper(n.Receiver), n.Title, n.Text)
	return "\n" + strings.ReplaceAll(printable(text), "\n", "\n    ") + "\n"
}

// printable keeps lines, and replaces whatever else a terminal would obey and not show.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\n' || unicode.IsGraphic(r):
			return r
		case r == '\t':
			return ' '
		default:
			return unicode.ReplacementChar
		}
	}, text)
}
