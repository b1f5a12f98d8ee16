import { Card, Switch, TimePicker, notify, toast, useStored, useToday } from "graft";

const ID = "drink";

export function Reminder() {
  const today = useToday();
  const [{ isOn, time }, setReminder] = useStored("reminder", { isOn: false, time: "14:00" });

  async function change(isOn: boolean, time: string) {
    setReminder({ isOn, time });
    if (!isOn) return notify.cancel(ID);
    try {
      await notify.schedule({
        id: ID,
        title: "Time for some water",
        at: `${today}T${time}`,
        repeat: "daily",
      });
    } catch (error) {
      // The person may have turned notifications off.
      toast((error as Error).message);
      await change(false, time);
    }
  }

  return (
    <Card title="Reminder">
      <Switch label="Remind me every day" value={isOn} onChange={(isOn) => change(isOn, time)} />
      {isOn && <TimePicker label="Time" value={time} onChange={(time) => change(true, time)} />}
    </Card>
  );
}
