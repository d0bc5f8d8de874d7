blueprint:
  name: TARS sensor threshold
  description: Speaks or acts once when a sensor crosses a threshold, and not again until it has come back.
  domain: automation
  input:
    sensor:
      name: Sensor
      selector:
        entity:
          filter:
            domain: [sensor, number, input_number]
    side:
      name: When it goes
      default: above
      selector:
        select:
          options: [above, below]
    threshold:
      name: Threshold
      selector:
        number: { mode: box, step: any }
    lasting:
      name: For at least
      default: { minutes: 1 }
      selector:
        duration:
    message:
      name: Announcement
      description: What TARS says, if anything.
      default: ""
      selector:
        text:
    instruction:
      name: Instruction
      description: What TARS does, if anything, as you would say it. It has a guest's rights.
      default: ""
      selector:
        text:
    speakers:
      name: Speakers
      description: For the announcement. With none, every satellite.
      default: []
      selector:
        entity:
          multiple: true
          filter:
            domain: [assist_satellite, media_player]
    urgent:
      name: In quiet hours too
      default: false
      selector:
        boolean:

mode: single
max_exceeded: silent
trigger_variables:
  sensor: !input sensor
  side: !input side
  threshold: !input threshold
variables:
  message: !input message
  instruction: !input instruction
triggers:
  - trigger: template
    value_template: >-
      {% set value = states(sensor) | float(none) %}
      {{ value is not none and (value > threshold if side == 'above' else value < threshold) }}
    for: !input lasting
actions:
  - if: "{{ instruction | string | trim != '' }}"
    then:
      - action: tars.run_task
        data:
          instruction: !input instruction
  - if: "{{ message | string | trim != '' }}"
    then:
      - action: tars.announce
        target:
          entity_id: !input speakers
        data:
          message: !input message
          urgent: !input urgent
  # A sensor that drops out and returns has not come back.
  - wait_template: >-
      {% set value = states(sensor) | float(none) %}
      {{ value is not none and (value <= threshold if side == 'above' else value >= threshold) }}
