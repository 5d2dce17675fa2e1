package com.sun.crypto.provider;

import jaot.annotation.Patch;

@Patch(SymmetricCipher.class)
class SymmetricCipherPatch {}
