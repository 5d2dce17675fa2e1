package java.net;

import jaot.annotation.Alias;
import jaot.annotation.Patch;
import jaot.annotation.Replace;
import jaot.net.Links;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

@Patch(NetworkInterface.class)
final class NetworkInterfacePatch {
    @Alias String name;
    @Alias String displayName;
    @Alias int index;
    @Alias InetAddress[] addrs;
    @Alias InterfaceAddress[] bindings;
    @Alias NetworkInterfacePatch[] childs;
    @Alias NetworkInterfacePatch parent;
    @Alias boolean virtual;

    @Alias
    NetworkInterfacePatch(String name, int index, InetAddress[] addrs) {}

    @Replace
    static void init() {}

    /** Only interfaces with an address count. The JDK lists them, and their addresses, last first. */
    @Replace
    static NetworkInterfacePatch[] getAll() throws SocketException {
        List<Links.Binding> all = Links.bindings();
        List<String> names = new ArrayList<>();
        for (Links.Binding binding : all) {
            if (!names.contains(binding.device())) {
                names.addFirst(binding.device());
            }
        }
        NetworkInterfacePatch[] found = new NetworkInterfacePatch[names.size()];
        for (int i = 0; i < found.length; i++) {
            found[i] = describe(names.get(i), all);
        }
        return found;
    }

    /** A device has the addresses of its aliases too, and each alias is a child. */
    private static NetworkInterfacePatch describe(String label, List<Links.Binding> all) {
        NetworkInterfacePatch made = new NetworkInterfacePatch(label, Links.indexOf(label), null);
        made.displayName = label;
        List<Links.Binding> own = new ArrayList<>();
        List<String> aliases = new ArrayList<>();
        for (Links.Binding binding : all) {
            if (binding.label().equals(label) || binding.device().equals(label)) {
                own.addFirst(binding);
                if (!binding.label().equals(label) && !aliases.contains(binding.label())) {
                    aliases.addFirst(binding.label());
                }
            }
        }
        made.assign(own);
        made.childs = new NetworkInterfacePatch[aliases.size()];
        for (int i = 0; i < made.childs.length; i++) {
            made.childs[i] = describe(aliases.get(i), all);
            made.childs[i].parent = made;
            made.childs[i].virtual = true;
        }
        return made;
    }

    private void assign(List<Links.Binding> own) {
        addrs = new InetAddress[own.size()];
        for (int i = 0; i < addrs.length; i++) {
            byte[] address = own.get(i).address();
            addrs[i] = address.length == Inet4Address.INADDRSZ ? new Inet4Address(null, address)
                                                               : new Inet6Address(null, address, index);
        }
        bindings = new InterfaceAddress[addrs.length];
        for (int i = 0; i < addrs.length; i++) {
            if (addrs[i] instanceof Inet6Address) {
                addrs[i] = scopedByName(addrs[i].getAddress());
            }
            byte[] broadcast = own.get(i).broadcast();
            bindings[i] = InterfaceAddressPatch.of(addrs[i], own.get(i).prefixLength(),
                    broadcast == null ? null : new Inet4Address(null, broadcast));
        }
    }

    /** The JDK takes the number of the scope from the addresses that the interface already has. */
    private Inet6Address scopedByName(byte[] address) {
        try {
            return new Inet6Address(null, address, (NetworkInterface)(Object)this);
        } catch (UnknownHostException notAmongThem) {
            throw new InternalError(notAmongThem);
        }
    }

    @Replace
    static NetworkInterfacePatch getByName0(String name) throws SocketException {
        for (NetworkInterfacePatch device : getAll()) {
            if (device.name.equals(name)) {
                return device;
            }
            for (NetworkInterfacePatch alias : device.childs) {
                if (alias.name.equals(name)) {
                    return alias;
                }
            }
        }
        return null;
    }

    @Replace
    static NetworkInterfacePatch getByIndex0(int index) throws SocketException {
        for (NetworkInterfacePatch device : getAll()) {
            if (device.index == index) {
                return device;
            }
        }
        return null;
    }

    @Replace
    static NetworkInterfacePatch getByInetAddress0(InetAddress address) throws SocketException {
        for (NetworkInterfacePatch device : getAll()) {
            for (InetAddress candidate : device.addrs) {
                if (candidate.equals(address)) {
                    return device;
                }
            }
        }
        return null;
    }

    @Replace
    static boolean boundInetAddress0(InetAddress address) throws SocketException {
        for (Links.Binding binding : Links.bindings()) {
            if (Arrays.equals(binding.address(), address.getAddress())) {
                return true;
            }
        }
        return false;
    }

    @Replace
    static boolean isUp0(String name, int index) throws SocketException {
        return Links.hasFlags(name, Links.IFF_UP | Links.IFF_RUNNING);
    }

    @Replace
    static boolean isLoopback0(String name, int index) throws SocketException {
        return Links.hasFlags(name, Links.IFF_LOOPBACK);
    }

    @Replace
    static boolean supportsMulticast0(String name, int index) throws SocketException {
        return Links.hasFlags(name, Links.IFF_MULTICAST);
    }

    @Replace
    static boolean isP2P0(String name, int index) throws SocketException {
        return Links.hasFlags(name, Links.IFF_POINTOPOINT);
    }

    @Replace
    static byte[] getMacAddr0(byte[] address, String name, int index) throws SocketException {
        return Links.hardwareAddressOf(name);
    }

    @Replace
    static int getMTU0(String name, int index) throws SocketException {
        return Links.mtuOf(name);
    }
}
