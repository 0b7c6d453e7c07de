-- An earlier format's snapshots hold the organisers' codes, so none that could still be used may go on working.
UPDATE passes SET revoked = 1 WHERE game IS NULL AND token_hash IS NULL;

-- An earlier format's restore opened each used code to one more device. No device's secret has its token's hash.
UPDATE passes SET device_hash = token_hash WHERE device_hash IS NULL;
