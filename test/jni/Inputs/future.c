int JNI_OnLoad(void *vm, void *reserved) { return 0x7FFF0000; }
