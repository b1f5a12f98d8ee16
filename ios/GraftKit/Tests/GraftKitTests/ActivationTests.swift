import GraftCore
import Testing

@testable import GraftKit

@MainActor
struct ActivationTests {
    private let phone: Phone

    init() async throws {
        phone = try await .restartedOnProbation()
    }

    /// A frame is written after all that the host was told before it.
    private func generationAfterDeath() async throws -> UInt32 {
        try await phone.drawFrame()
        return try await phone.die().open().status.generation
    }

    @Test func aForceQuitOfASceneThatNeverBecameActiveRevertsNothing() async throws {
        phone.host.handle(.willEnterForeground)
        try await phone.host.awaitingActivation?.value
        #expect(try await generationAfterDeath() == 1)
    }

    @Test func aDeathWhileTheSceneIsStillOpeningReverts() async throws {
        phone.host.handle(.willEnterForeground)
        phone.host.awaitingActivation?.cancel()
        #expect(try await generationAfterDeath() == 0)
    }

    @Test func aDeathAfterAPromptActivationReverts() async throws {
        phone.host.handle(.willEnterForeground)
        phone.host.handle(.didBecomeActive)
        _ = await phone.host.awaitingActivation?.result
        #expect(try await generationAfterDeath() == 0)
    }

    @Test func aDeathAfterALateActivationReverts() async throws {
        phone.host.handle(.willEnterForeground)
        try await phone.host.awaitingActivation?.value
        phone.host.handle(.didBecomeActive)
        #expect(try await generationAfterDeath() == 0)
    }
}
