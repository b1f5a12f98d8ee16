import Foundation
import GraftCore
import Testing

@testable import GraftKit

@MainActor
struct LaunchJourney {
    private let phone: Phone

    init() async throws {
        phone = try await .restartedOnProbation()
    }

    private func expectNothingWasReverted(after last: Phone) async throws {
        let next = try await last.die().open()
        #expect(try next.status.generation == 1)
        #expect(try next.status.safeMode == nil)
        #expect(try await next.workspace.graft.log(limit: 1) == [])
    }

    @Test func prewarmingBootsNothingAndRevertsNothing() async throws {
        var prewarmed = phone
        for _ in 1...3 {
            prewarmed.host.setTimeZone("Asia/Tokyo")
            prewarmed = try prewarmed.die()
        }
        #expect(phone.host.boot == .idle)
        try await expectNothingWasReverted(after: prewarmed)
    }

    @Test func openingAndClosingBeforeTheBootHasFinishedRevertsNothing() async throws {
        var last = phone
        for _ in 1...3 {
            last.host.handle(.willEnterForeground)
            last.goHome()
            last = try last.die()
        }
        try await expectNothingWasReverted(after: last)
    }

    @Test func aForceQuitFromTheAppSwitcherRevertsNothing() async throws {
        try await phone.open()
        phone.host.handle(.willResignActive)
        try await expectNothingWasReverted(after: phone)
    }

    @Test func aDeathAfterTheLaunchIsStableRevertsNothing() async throws {
        try await phone.open()
        try await phone.workspace.graft.passTime(duration: 10)
        try await expectNothingWasReverted(after: phone)
    }

    @Test func aDeathAfterComingBackFromTheAppSwitcherReverts() async throws {
        try await phone.enterForeground()
        phone.host.handle(.willResignActive)
        phone.host.handle(.didBecomeActive)
        try await phone.drawFrame()
        let next = try await phone.die().open()
        #expect(try next.status.generation == 0)
        #expect(try next.status.notice?.kind == .reverted)
    }

    @Test func aFrameThatWasDrawnForAnEarlierLaunchIsNotReported() async throws {
        try await phone.enterForeground()
        let stale = try #require(phone.host.awaitedFrame)
        phone.goHome()
        try await phone.enterForeground()
        phone.host.firstFrame(stale)
        // It returns only once all before it is written.
        phone.host.handle(.willResignActive)
        #expect(try await phone.workspace.graft.overview().status.awaitingFrame)
    }

    @Test func twoFailedLaunchesLeadToSafeModeWhereTheChatWorks() async throws {
        try await phone.enterForeground()
        let second = try phone.die()
        try await second.enterForeground()
        let (safe, server) = (try await second.die().open(), ModelServer())
        #expect(try safe.status.safeMode?.contains("twice in a row") == true)

        try await safe.connect(server)
        server.willSay("Still here.")
        #expect(try await safe.say("Are you there?") == .finished(text: "Still here."))
        safe.host.leaveSafeMode()
        try await until { try safe.status.safeMode == nil }
        try await safe.drawFrame()
    }

    @Test func theQuickActionEntersSafeModeBeforeTheFirstLaunch() async throws {
        phone.host.restartInSafeMode()
        try await phone.enterForeground()
        #expect(try phone.status.safeMode != nil)
        #expect(try phone.workspace.overview?.apps == [])
        #expect(try await phone.die().open().status.generation == 1)
    }

    @Test func aNotificationsTapOpensItsAppOnceTheCoreHasBooted() async throws {
        phone.host.openApp("pantry")
        try await phone.open()
        _ = try await #require(phone.workspace.navigator.top?.runningApp).node("Put away")
    }

    @Test func aBootThatFailsSaysWhyAndCanBeTriedAgain() async throws {
        let (folder, aside) = (phone.platform.dataFolder, phone.platform.folder.appending(path: "aside"))
        try FileManager.default.moveItem(at: folder, to: aside)
        try Data().write(to: folder)
        phone.host.handle(.willEnterForeground)
        let cause = try await eventually { if case .failed(let cause) = phone.host.boot { cause } else { nil } }
        #expect(cause.contains("cannot be used"))

        try FileManager.default.removeItem(at: folder)
        try FileManager.default.moveItem(at: aside, to: folder)
        phone.host.retryBoot()
        try await phone.drawFrame()
        #expect(try phone.status.generation == 1)
    }
}
