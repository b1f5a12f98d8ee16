import Foundation

/// The BCP 47 tag of the person's first language, such as `zh-Hans-CN`, with the region and the hours that they chose.
///
/// `Locale.current` will not do: its language is one that the app is translated to, and its identifier is not BCP 47.
public func languageTag(
    preferred languages: [String], region: Locale.Region?, hours: Locale.HourCycle? = nil
) -> String {
    let language = Locale.Language.Components(identifier: languages.first ?? "en")
    let parts = [
        language.languageCode?.identifier, language.script?.identifier, (region ?? language.region)?.identifier,
    ]
    return parts.compactMap { $0 }.joined(separator: "-") + (hours.map { "-u-hc-\($0.rawValue)" } ?? "")
}
