// The default time zone comes from TZ, in each form that it can have, unless a property names another.
// ALSO: TZ=America/New_York
// ALSO: TZ=:Asia/Kathmandu
// ALSO: TZ=posix/Europe/Berlin
// ALSO: TZ=XYZ-3:30
// ALSO: TZ=
// ALSO: TZ=America/New_York -Duser.timezone=Australia/Lord_Howe
// CHECK: zone: {{[A-Z]}}

import module java.base;

class DefaultZone {
    static void main(String[] args) throws Exception {
        Probe.show("zone", () -> TimeZone.getDefault().getID() + " " + TimeZone.getDefault().getOffset(1_625_000_000_000L));
    }
}
