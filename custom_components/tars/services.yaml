list_voices:
name_voice:
  fields:
    voice: &voice
      required: true
      example: voice_7k2m9q
      selector:
        text:
    person: &person
      required: true
      selector:
        entity:
          domain: person
    samples: &samples
      selector:
        text:
          multiple: true
confirm_voice:
  fields:
    voice: *voice
    samples: *samples
merge_voices:
  fields:
    voice: *voice
    into: *voice
    samples: *samples
forget_voice:
  fields:
    voice: *voice
    samples: *samples
grant_trust:
  fields:
    person: *person
    entity_id:
      selector: &entities
        entity:
          multiple: true
    plugin: &plugin
      example: Computer
      selector:
        text:
          multiple: true
    phone:
      selector:
        device:
          integration: mobile_app
    phone_tap:
      default: true
      selector:
        boolean:
revoke_trust:
  fields:
    person: *person
    entity_id:
      selector: *entities
    plugin: *plugin
link_chat: &chat
  fields:
    person: *person
unlink_chat: *chat
restore_archive:
  fields:
    day:
      selector:
        date:
announce:
  target: &speakers
    entity:
      domain: [assist_satellite, media_player]
  fields:
    message:
      required: true
      example: Dinner is ready.
      selector:
        text:
          multiline: true
    urgent: &switch
      default: false
      selector:
        boolean:
    chime:
      default: true
      selector:
        boolean:
    listen: *switch
add_reminder:
  target: *speakers
  fields:
    text:
      example: take the bins out
      selector:
        text:
    kind:
      default: reminder
      selector:
        select:
          translation_key: kind
          options: [reminder, timer, alarm, message]
    due: &due
      selector:
        datetime:
    delay: &delay
      selector:
        duration:
          enable_day: true
    when: &when
      example: weekdays at 6:30 am
      selector:
        text:
    repeat: &repeat
      selector:
        select:
          custom_value: true
          translation_key: repeat
          options: [never, daily, weekdays, weekends, weekly, monthly, yearly]
    person:
      selector:
        entity:
          domain: person
    urgent: *switch
list_reminders:
  fields:
    kind:
      selector:
        select:
          multiple: true
          translation_key: kind
          options: [timer, alarm, reminder, message, announcement, command, letter]
    status:
      selector:
        select:
          multiple: true
          translation_key: status
          options: [scheduled, paused, held, due, acknowledged, done, missed, failed, cancelled]
cancel_reminder:
  fields:
    id: &id
      required: true
      selector:
        text:
acknowledge:
  fields:
    id:
      selector:
        text:
edit_reminder:
  fields:
    id: *id
    text:
      selector:
        text:
    due: *due
    delay: *delay
    when: *when
    repeat: *repeat
    paused:
      selector:
        boolean:
snooze:
  fields:
    id: *id
    delay: *delay
brief:
  target: *speakers
  fields:
    person:
      selector:
        entity:
          domain: person
    deliver:
      default: speak
      selector:
        select:
          translation_key: deliver
          options: [speak, send, none]
    include:
      selector: *entities
run_task:
  target: *speakers
  fields:
    instruction:
      required: true
      example: Turn off the kitchen light and close the blinds.
      selector:
        text:
          multiline: true
verify_audit:
