{{/* Takes a value's name and an API group. Every CRD's group has a dot, so this shuts out the core group and its Secrets. */}}
{{- define "kce.requireCustomGroup" -}}
{{- if not (regexMatch `^[a-z0-9-]+(\.[a-z0-9-]+)+$` (last .)) -}}
  {{- fail (printf "%s: %q is not the API group of a custom resource; write a full name such as example.com, without wildcards" (first .) (last .)) -}}
{{- end -}}
{{- end }}

{{/* The `watch` key of the config file. The RBAC rules are made from it, so the two cannot differ. */}}
{{- define "kce.watch" -}}
{{- $groups := concat (.Values.watch.groups | default list) (.Values.watch.add | default list) | uniq -}}
{{- range $groups -}}
  {{- if regexMatch `^[^/]+/[a-z]` . -}}
    {{- fail (printf "watch: %q can match nothing; write the group alone, or with a kind as its objects do, such as %s/Widget" . (regexReplaceAll `/.*` . "")) -}}
  {{- end -}}
  {{- include "kce.requireCustomGroup" (list "watch" (regexReplaceAll `/[A-Z][A-Za-z0-9]*$` . "")) -}}
{{- end -}}
{{- $watch := dict "groups" $groups -}}
{{- range .Values.watch.remove -}}
  {{- if has . $groups -}}
    {{- $_ := set $watch "groups" (without $watch.groups .) -}}
  {{- else if has (dir .) $groups -}}
    {{- $_ := set $watch "remove" (append ($watch.remove | default list) .) -}}
  {{- else -}}
    {{- fail (printf "watch.remove: %q is neither an entry of watch.groups nor a kind in one of them" .) -}}
  {{- end -}}
{{- end -}}
{{- if not $watch.groups -}}
  {{- fail "watch.groups: nothing is left to watch; name at least one group" -}}
{{- end -}}
{{- toYaml $watch -}}
{{- end }}

{{/* A kind's resource name, by the usual English plural. */}}
{{- define "kce.resource" -}}
{{- $name := lower . -}}
{{- if regexMatch `(s|x|ch|sh)$` $name }}{{ $name }}es
{{- else if regexMatch `[^aeiou]y$` $name }}{{ trimSuffix "y" $name }}ies
{{- else }}{{ $name }}s
{{- end -}}
{{- end }}

{{/* What explains the trouble of Karpenter's NodeClaims. */}}
{{- define "kce.evidenceRules" -}}
{{- $groups := (include "kce.watch" . | fromYaml).groups -}}
{{- $rules := list -}}
{{- if or (has "karpenter.sh" $groups) (has "karpenter.sh/NodeClaim" $groups) -}}
  {{- if .Values.rbac.nodes -}}
    {{- $rules = append $rules `- {apiGroups: [""], resources: [nodes], verbs: [list, watch]}` -}}
  {{- end -}}
  {{- if .Values.rbac.pods -}}
    {{- $rules = append $rules `- {apiGroups: [""], resources: [pods], verbs: [list]}` -}}
    {{- $rules = append $rules `- {apiGroups: [policy], resources: [poddisruptionbudgets], verbs: [list]}` -}}
  {{- end -}}
{{- end -}}
{{- join "\n" $rules -}}
{{- end }}

{{- define "kce.rbacRules" -}}
# CAPA and Karpenter tell of some failures only through Events.
- apiGroups: [""]
  resources: [events]
  verbs: [get, list, watch]
{{- range (include "kce.watch" . | fromYaml).groups }}
{{- if contains "/" . }}
- apiGroups: [{{ dir . }}]
  resources: [{{ include "kce.resource" (base .) }}]
{{- else }}
- apiGroups: [{{ . }}]
  resources: ["*"]
{{- end }}
  verbs: [get, list, watch]
{{- end }}
{{- range .Values.rbac.extraRules }}
{{- range .apiGroups }}{{ include "kce.requireCustomGroup" (list "rbac.extraRules" .) }}{{ end }}
{{ toYaml (list .) }}
{{- end }}
{{- end }}
