export type StorageFailure = "storage_full" | "storage_blocked" | "storage_newer" | "storage_lost";

export function storageFailure(error: unknown): StorageFailure {
  const { name } = error as Error;
  if (name === "QuotaExceededError") return "storage_full";
  if (name === "UnknownError") return "storage_lost";
  return name === "VersionError" ? "storage_newer" : "storage_blocked";
}
