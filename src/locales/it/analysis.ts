import { quote, totalText } from "../../util/text.ts";
import type * as english from "../en/analysis.ts";
import { number, ofThe } from "./numbers.ts";

export const caveats: typeof english.caveats = {
  "dry-shoe":
    "Così poche carte potrebbero finire durante il giro. Un giro simile conta come nullo, mentre al tavolo si rimescolerebbero gli scarti, quindi la cifra è più vicina a zero del dovuto. Inoltre una mano divisa riceve anche le carte che userebbe l’altra, e l’assicurazione non viene rimborsata.",
  "resplit-any":
    "Dividere più volte carte diverse è una stima: ogni mano è valutata togliendo dal sabot una sola delle altre carte, non tutte. Può sbagliare un po’ nei due sensi, e sbaglia per difetto rispetto a chi vede anche le altre mani.",
  "resplit-tagged":
    "Qui si ridividono carte uguali di cui tiene conto anche un’altra regola del gioco. Le due cose sono trattate come indipendenti, quindi la cifra può sbagliare un po’ nei due sensi.",
  "unknown-ranks":
    "Qui le carte da dieci si dividono solo se uguali, e non si sa quali restano. Si suppongono ripartite in modo uniforme, il che rende le coppie più rare, quindi la cifra sbaglia per difetto.",
  "player-bank":
    "Il banco lo tiene una persona, e questi valori suppongono che giochi come la casa. Chi sa leggere il tavolo può fare meglio, e allora la cifra sbaglia per eccesso.",
};

export const remarks: typeof english.remarks = {
  "early-surrender": () =>
    "Dato che il mazziere non controlla, è una resa anticipata, che vale più della solita resa tardiva.",
  "early-surrender-ten": () =>
    "Dato che con un dieci il mazziere non controlla, contro i dieci è una resa anticipata, che vale più della solita resa tardiva.",
  "even-money-short-pay": ({ pays }) =>
    `Con il pagamento alla pari è più favorevole dei tavoli ${pays} dei casinò, che non lo offrono.`,
};

const figure = (value: number): string => number(value, { maximumSignificantDigits: 15 }).replace("-", "−");

const tagOrder = ({ values, wild }: english.Tags): string =>
  `${values.length} valori, per ${wild ? "la matta e poi " : ""}le carte che valgono ${values
    .slice(wild ? 1 : 0)
    .map(totalText)
    .join(", ")}`;

const notWhole = (what: string, { given, least, most }: english.OutOfRange): string =>
  `${what} deve essere un intero da ${figure(least)} a ${figure(most)}, non ${figure(given)}.`;

/** In tags and ramps, a comma separates the items. */
const POINT = "I decimali vanno con il punto.";

export const simProblems: typeof english.simProblems = {
  "unknown-count": ({ name, ...tags }) => `Servono ${tagOrder(tags)}; non ${quote(name)}.`,
  "unfit-count": ({ system, title, ...tags }) =>
    `${system} non è adatto alle carte ${ofThe(title)}. Scrivi ${tagOrder(tags)}.`,
  "tag-number": ({ given, ...tags }) => `Servono ${tagOrder(tags)}; ne hai scritti ${given}. ${POINT}`,
  "bad-tag": ({ given, largest }) =>
    `Ogni valore è un numero da −${largest} a ${largest}, con due decimali al massimo; non ${quote(given)}.`,
  "flat-tags": () =>
    "Il valore più alto e il più basso devono differire almeno di 1, o il conteggio si muoverebbe appena.",
  "empty-ramp": () => 'La scala richiede almeno un gradino conteggio:unità, come in "1:2,2:4,3:8".',
  "bad-step": ({ step }) =>
    `Ogni gradino della scala è conteggio:unità, come in "1:2,2:4,3:8"; non ${quote(step)}. ${POINT} "<1:0" è la puntata sotto un certo conteggio.`,
  "step-count": ({ step, furthest }) =>
    `Nella scala il conteggio è un intero da −${furthest} a ${furthest}; non è così in ${quote(step)}.`,
  "step-units": ({ step, most }) =>
    `La scala punta da 0 a ${figure(most)} unità, con due decimali al massimo; non è così in ${quote(step)}.`,
  "step-hands": ({ step, most }) =>
    `Una scala gioca da 1 a ${most} mani, come "3:2x6", che ne gioca due da 6 unità; non è così in ${quote(step)}.`,
  "too-many-hands": ({ hands, others, most }) =>
    `Il tavolo ha ${most} ${most === 1 ? "posto" : "posti"}: troppo pochi per ${hands} mani${others > 0 ? ` accanto ad altre ${others}` : ""}.`,
  "leave-below": ({ least, most }) =>
    `Il conteggio per alzarsi deve essere un intero da ${least} a ${most}, quello di un sabot nuovo.`,
  "step-twice": ({ count }) => `Nella scala il conteggio ${figure(count)} compare due volte. Lasciane uno.`,
  "step-overlap": ({ step, count }) =>
    `La scala dà due puntate al conteggio ${figure(count)}, perché lo copre anche ${quote(step)}. Lasciane una.`,
  "below-twice": () => 'La scala ammette un solo gradino con "<". Scrivi gli altri come conteggio:unità.',
  rounds: (range) => notWhole("Il numero di giri", range),
  "insure-at": (range) => notWhole("Il conteggio da cui assicurarsi", range),
  seats: ({ title, ...range }) => notWhole(`Il numero di posti ${ofThe(title)}`, range),
  bankroll: ({ given }) => `Il capitale deve essere un numero di unità maggiore di 0, non ${figure(given)}.`,
  "standard-error": ({ least }) =>
    `L’errore voluto deve essere almeno ${ofThe(`${figure(100 * least)}%`)}. Prova con 0,02.`,
};

export const noRamp: typeof english.noRamp = {
  noShoe:
    "Nessuna scala vince: si mescola a ogni mano, quindi il conteggio non si muove mai. Serve un sabot con la carta di taglio.",
  noAdvantage:
    "Nessuna scala vince: questo conteggio trova un vantaggio troppo di rado. Servirebbe un taglio più profondo, regole migliori o un altro conteggio.",
  spreadTooSmall: ({ spread, enterAt }) =>
    `Nessuna scala vince con questa forbice. Servirebbe una forbice di ${number(spread)} solo per andare in pari, oppure puntare solo dal conteggio ${number(enterAt, { signDisplay: "exceptZero" })}.`,
  bankrollTooSmall: ({ bankroll, riskOfRuin }) =>
    `Nessuna scala resta entro questo rischio. Per la più sicura il rischio di rovina è ${number(riskOfRuin, { style: "percent", maximumFractionDigits: 1 })}, e servirebbe un capitale di ${number(bankroll)}. Aiuterebbe anche un minimo più basso.`,
};
