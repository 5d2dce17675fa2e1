package jaot.reflect;

import jaot.abi.Intrinsics;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashMap;
import jdk.internal.misc.Unsafe;

/** What a jmethodID or jfieldID points to. JNI finds members by descriptor, and checks no access. */
public final class NativeMember {
    private static final Unsafe UNSAFE = Unsafe.getUnsafe();

    private enum Sort { FIELD, METHOD, CONSTRUCTOR }

    /**
     * `leftOut` is a subclass of the owner that may override the method, and whose own version is not kept.
     */
    private record Place(Class<?> owner, Sort sort, int slot, Class<?> leftOut) {}

    /** Keeps them alive, and makes equal lookups give equal ids. */
    private static final HashMap<Place, NativeMember> ALL = new HashMap<>();

    /** The first character of the descriptor of each parameter, or of the field. */
    public final String kinds;
    private final Place place;
    private final MemberTable table;

    private NativeMember(Place place) {
        this.place = place;
        table = tableOf(place.owner, place.sort);
        StringBuilder letters = new StringBuilder();
        for (String type : place.sort == Sort.FIELD ? new String[] {table.typeDescriptor(place.slot)}
                                                    : table.parameterDescriptors(place.slot)) {
            letters.append(type.charAt(0));
        }
        kinds = letters.toString();
    }

    private static synchronized NativeMember at(Place place) {
        NativeMember member = ALL.get(place);
        if (member == null) {
            member = new NativeMember(place);
            ALL.put(place, member);
        }
        return member;
    }

    public static NativeMember at(long id) {
        return (NativeMember)Intrinsics.objectAt(id);
    }

    public long id() {
        return Intrinsics.addressOf(this);
    }

    public static NativeMember of(Member reflected) {
        Class<?> owner = reflected.getDeclaringClass();
        UNSAFE.ensureClassInitialized(owner);
        if (reflected instanceof Field field) {
            return at(new Place(owner, Sort.FIELD, Members.slotOf(field), null));
        }
        Sort sort = reflected instanceof Constructor ? Sort.CONSTRUCTOR : Sort.METHOD;
        return at(new Place(owner, sort, Members.slotOf((Executable)reflected), null));
    }

    public Member reflect() {
        return switch (place.sort) {
            case FIELD -> Members.fields(place.owner, false)[place.slot];
            case METHOD -> Members.methods(place.owner, false)[place.slot];
            case CONSTRUCTOR -> Members.constructors(place.owner, false)[place.slot];
        };
    }

    public static NativeMember findField(Class<?> type, String name, String descriptor, boolean isStatic) {
        UNSAFE.ensureClassInitialized(type);
        for (Class<?> owner : withSupertypes(type, isStatic)) {
            MemberTable table = MemberTable.fieldsOf(owner);
            int slot = table.find(name, descriptor);
            if (slot >= 0 && table.has(slot, Modifier.STATIC) == isStatic) {
                return at(new Place(owner, Sort.FIELD, slot, null));
            }
        }
        throw new NoSuchFieldError(isStatic ? name : type.getName() + "." + name + " " + descriptor);
    }

    public static NativeMember findMethod(Class<?> type, String name, String descriptor, boolean isStatic) {
        UNSAFE.ensureClassInitialized(type);
        Place place = name.equals("<init>") ? findIn(type, Sort.CONSTRUCTOR, name, descriptor)
                      : isStatic            ? findInClasses(type, name, descriptor)
                                            : findVirtual(type, name, descriptor);
        if (place == null || tableOf(place.owner, place.sort).has(place.slot, Modifier.STATIC) != isStatic) {
            throw new NoSuchMethodError(
                    (isStatic ? "static " : "") + type.descriptorString() + "." + name + descriptor);
        }
        return at(place);
    }

    /** For RegisterNatives. */
    public static Class<?> ownerOfNative(Class<?> type, String name, String descriptor) {
        Place place = findInClasses(type, name, descriptor);
        if (place == null || !MemberTable.methodsOf(place.owner).has(place.slot, Modifier.NATIVE)) {
            throw new NoSuchMethodError(
                    "Method " + type.getName() + "." + name + descriptor
                    + (place == null ? " name or signature does not match" : " is not declared as native"));
        }
        return place.owner;
    }

    private static Place findIn(Class<?> owner, Sort sort, String name, String descriptor) {
        int slot = tableOf(owner, sort).find(name, descriptor);
        return slot < 0 ? null : new Place(owner, sort, slot, null);
    }

    private static Place findInClasses(Class<?> type, String name, String descriptor) {
        Place place = null;
        for (Class<?> owner = type; owner != null && place == null; owner = owner.getSuperclass()) {
            place = findIn(owner, Sort.METHOD, name, descriptor);
        }
        return place;
    }

    /**
     * C code often starts from the class of an object, such as a lambda or a list. A kept method of a
     * supertype serves as well, since the call dispatches.
     */
    private static Place findVirtual(Class<?> type, String name, String descriptor) {
        Class<?> leftOut = null;
        Place described = null;
        for (Class<?> owner : withSupertypes(type, true)) {
            if (!owner.isArray() && ClassPatch.of(owner).readDetails("methods").methods == null) {
                leftOut = leftOut == null ? owner : leftOut;
                continue;
            }
            MemberTable table = MemberTable.methodsOf(owner);
            int slot = table.find(name, descriptor);
            boolean mustDispatch = leftOut != null || owner.isInterface() && owner != type;
            if (slot < 0 || mustDispatch && table.has(slot, Modifier.PRIVATE | Modifier.STATIC)) {
                continue;
            }
            if (Intrinsics.isOpenWorld() || table.stubs[slot] != 0) {
                return new Place(owner, Sort.METHOD, slot, leftOut);
            }
            if (described == null) {
                described = new Place(owner, Sort.METHOD, slot, leftOut);
            }
            leftOut = leftOut == null ? owner : leftOut;
        }
        if (described == null && leftOut != null) {
            throw new LeftOutError("the methods of " + leftOut.getName(), leftOut.getName());
        }
        return described;
    }

    /** Classes come first, and an interface comes before those that it extends. */
    private static ArrayList<Class<?>> withSupertypes(Class<?> type, boolean withInterfaces) {
        ArrayList<Class<?>> types = new ArrayList<>();
        for (Class<?> each = type; each != null; each = each.getSuperclass()) {
            types.add(each);
        }
        if (type.isInterface()) {
            types.add(Object.class);
        }
        for (int i = 0, classCount = types.size(); withInterfaces && i < classCount; i++) {
            addInterfaces(types.get(i), types);
        }
        return types;
    }

    private static void addInterfaces(Class<?> type, ArrayList<Class<?>> types) {
        for (Class<?> each : type.getInterfaces()) {
            types.remove(each);
            types.add(each);
            addInterfaces(each, types);
        }
    }

    private static MemberTable tableOf(Class<?> owner, Sort sort) {
        return switch (sort) {
            case FIELD -> MemberTable.fieldsOf(owner);
            case METHOD -> MemberTable.methodsOf(owner);
            case CONSTRUCTOR -> MemberTable.constructorsOf(owner);
        };
    }

    public boolean has(int modifier) {
        return table.has(place.slot, modifier);
    }

    /** What holds the field, given the first argument of the JNI function. */
    public Object holder(Object receiver) {
        if (has(Modifier.STATIC)) {
            return table.staticsBase;
        }
        if (receiver == null) {
            throw new NullPointerException();
        }
        return receiver;
    }

    public long offset() {
        int offset = table.offsets[place.slot];
        return offset != 0 ? offset : FieldOffsets.offset(place.owner, place.slot);
    }

    public Object construct(Class<?> type, Object[] arguments) throws InstantiationException {
        if (!Intrinsics.isOpenWorld() && type == place.owner && !Modifier.isAbstract(type.getModifiers())) {
            return Intrinsics.callStub(require(table.stubs[place.slot], type), null, arguments);
        }
        Object object = UNSAFE.allocateInstance(type);
        call(object, true, arguments);
        return object;
    }

    /** An exact call ignores methods that override. A constructor runs on the receiver. */
    public Object call(Object receiver, boolean isExact, Object[] arguments) {
        if (receiver == null && !has(Modifier.STATIC)) {
            throw new NullPointerException();
        }
        if (Intrinsics.isOpenWorld()) {
            boolean isConstructor = place.sort == Sort.CONSTRUCTOR;
            return MemberTable.linkedMethod(place.owner, isConstructor, place.slot)
                    .invoke(receiver, arguments, isExact || isConstructor);
        }
        long exactStub = table.exactStubs == null ? 0 : table.exactStubs[place.slot];
        long stub =
                require(place.sort == Sort.CONSTRUCTOR ? exactStub : table.stubs[place.slot], place.owner);
        if (isExact && place.leftOut != null) {
            stub = require(0, place.leftOut);
        } else if (isExact && has(Modifier.ABSTRACT)) {
            throw new AbstractMethodError(place.owner.getName() + "." + table.name(place.slot));
        } else if (isExact && exactStub != 0) {
            // A method that nothing overrides has no exact stub.
            stub = exactStub;
        }
        return Intrinsics.callStub(stub, receiver, arguments);
    }

    private long require(long stub, Class<?> owner) {
        if (stub == 0) {
            throw new LeftOutError(
                    "the code of " + owner.getName() + "." + table.name(place.slot), owner.getName());
        }
        return stub;
    }
}
