reminder_due: &reminder
  fields:
    kind:
      selector:
        select:
          multiple: true
          translation_key: kind
          options: [timer, alarm, reminder, message, announcement, command]
    person:
      selector:
        entity:
          domain: person
reminder_acknowledged: *reminder
reminder_missed: *reminder
