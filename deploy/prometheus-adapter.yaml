# Values for the prometheus-adapter Helm chart: the milliseconds that a request waits in all of a replica's queues.
# The divisor's minimum is one request in the window, so an idle replica reports 0.
rules:
  custom:
    - seriesQuery: glyphspot_queue_seconds_count{namespace!="",pod!=""}
      resources:
        overrides:
          namespace: { resource: namespace }
          pod: { resource: pod }
      name: { matches: ".*", as: glyphspot_queue_ms }
      metricsQuery: >-
        (sum by (<<.GroupBy>>) (rate(glyphspot_queue_seconds_sum{<<.LabelMatchers>>}[1m])) * 1000
        + sum by (<<.GroupBy>>) (rate(nv_inference_queue_duration_us{<<.LabelMatchers>>,model!="tracker"}[1m])) / 1000)
        / clamp_min(sum by (<<.GroupBy>>) (rate(glyphspot_queue_seconds_count{<<.LabelMatchers>>}[1m])), 1 / 60)
